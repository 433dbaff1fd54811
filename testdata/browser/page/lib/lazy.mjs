console.log('lazy runs');
export default 'value';
